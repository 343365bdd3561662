test_includes = include_directories('.', '../examples')

golden_sources = files('golden/main.c')
golden_args = []
foreach module : modules
  golden_sources += run_command('find', 'golden' / module, '-name', '*.c', check: false).stdout().split()
  golden_args += '-DWITH_' + module.to_upper()
endforeach
golden = executable('golden_hashes', golden_sources, c_args: golden_args,
  include_directories: [test_includes, internal_includes], dependencies: [physim_dep, system_deps],
  build_by_default: false)

cmocka = dependency('cmocka', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if not cmocka.found()
  subdir_done()
endif

common_dep = declare_dependency(
  link_with: static_library('common', '../examples/common/csv.c', '../examples/common/program.c',
    include_directories: public_includes),
  include_directories: test_includes,
  dependencies: internal_dep,
)

foreach part : ['core'] + modules
  support = run_command('find', part, '-name', '*.c', '-not', '-name', 'test_*', check: false).stdout().split()
  support_lib = support.length() == 0 ? [] : static_library(part + '_support', support, dependencies: [common_dep, cmocka])
  foreach name : run_command('find', part, '-name', 'test_*.c', check: false).stdout().split()
    test(part + '_' + fs.stem(name).substring(5), executable(part + '_' + fs.stem(name), name,
      link_with: support_lib, dependencies: [common_dep, cmocka]), suite: part, timeout: 300)
  endforeach
  foreach name : run_command('find', 'cases' / part, '-name', '*.c', check: false).stdout().split()
    executable('cases_' + fs.stem(name), name, dependencies: common_dep, build_by_default: false)
  endforeach
  foreach name : run_command('find', 'validate' / part, '-name', '*.c', check: false).stdout().split()
    executable('validate_' + part + '_' + fs.stem(name), name, link_with: support_lib, dependencies: common_dep, build_by_default: false)
  endforeach
  foreach name : run_command('find', 'soak', '-name', part + '*.c', check: false).stdout().split()
    executable('soak_' + fs.stem(name), name, link_with: support_lib, dependencies: common_dep, build_by_default: false)
  endforeach
  if get_option('fuzzers')
    foreach name : run_command('find', 'fuzz', '-name', part + '*.c', check: false).stdout().split()
      executable('fuzz_' + fs.stem(name), name, link_with: support_lib, dependencies: common_dep, link_args: '-fsanitize=fuzzer', build_by_default: false)
    endforeach
  endif
endforeach

if 'launcher' in modules
  test('abi_versions', executable('abi_versions', 'abi/test_versions.c',
    include_directories: test_includes, dependencies: [physim_dep, cmocka]), suite: 'abi')
endif
