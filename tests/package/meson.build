project('outside', 'c')

executable('outside', 'main.c', dependencies: dependency('physim'))
