project('physim-examples', 'c', default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'])

fs = import('fs')
physim = dependency('physim', method: 'pkg-config')
libm = meson.get_compiler('c').find_library('m', required: false)
common = static_library('common',
  'common/csv.c', 'common/program.c', 'plot/plot.c', 'plot/svg.c', dependencies: physim)

foreach module : physim.get_variable('modules').split(',')
  foreach name : run_command('find', module, '-name', '*.c', check: false).stdout().split()
    executable(module + '_' + fs.stem(name), name, link_with: common, dependencies: [physim, libm])
  endforeach
endforeach
executable('tour', 'tour.c', link_with: common, dependencies: [physim, libm])
