project('physim-bench', 'c', default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'])

fs = import('fs')
physim = dependency('physim', method: 'pkg-config')
shared_includes = include_directories('.', '../examples', '../tests')
harness = declare_dependency(
  link_with: static_library('harness', 'harness/bench.c', '../examples/common/program.c',
    include_directories: shared_includes, dependencies: physim),
  include_directories: shared_includes,
  dependencies: [physim, dependency('gsl')],
)

foreach module : physim.get_variable('modules').split(',')
  foreach name : run_command('find', module, '-name', '*.c', check: false).stdout().split()
    executable(module + '_' + fs.stem(name), name, dependencies: harness)
  endforeach
endforeach
