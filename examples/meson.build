project('physim-examples', 'c', default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'])

physim = dependency('physim', method: 'pkg-config')
libm = meson.get_compiler('c').find_library('m', required: false)
common = static_library('common',
  'common/csv.c', 'common/program.c', 'plot/plot.c', 'plot/svg.c', dependencies: physim)

programs = {
  'billiards': [
    'best_shot', 'break', 'calibrate', 'carom_points', 'chance', 'cushion_rebounds',
    'cushion_slips', 'draw', 'fit_strike', 'masse', 'position', 'pot', 'three_cushion',
  ],
  'discgolf': [
    'aim_hole', 'bag', 'fit', 'flights', 'longest', 'putting', 'roller', 'scatter', 'skip',
  ],
  'launcher': ['aim', 'arc', 'calibrate', 'motors', 'spin'],
}
foreach module : physim.get_variable('modules').split(',')
  foreach name : programs[module]
    executable(module + '_' + name, module / name + '.c',
      link_with: common, dependencies: [physim, libm])
  endforeach
endforeach

if physim.get_variable('modules').split(',').length() == programs.keys().length()
  executable('tour', 'tour.c', link_with: common, dependencies: [physim, libm])
endif
