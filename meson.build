project('physim', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2', 'default_library=both'],
)

cc = meson.get_compiler('c')

modules = []
foreach module : ['billiards', 'discgolf', 'launcher']
  if get_option(module)
    modules += module
  endif
endforeach

# The same bits everywhere: no fused multiply-add, and no 80-bit arithmetic on 32-bit x86.
if cc.get_argument_syntax() == 'msvc'
  add_project_arguments('/fp:precise', language: 'c')
  add_project_arguments(cc.get_supported_arguments('/clang:-ffp-contract=off'), language: 'c')
else
  add_project_arguments('-ffp-contract=off', '-fno-fast-math', '-fno-math-errno',
    '-fno-trapping-math', language: 'c')
  if host_machine.cpu_family() == 'x86'
    add_project_arguments('-msse2', '-mfpmath=sse', language: 'c')
  endif
  add_project_arguments(cc.get_supported_arguments('-Wno-pass-failed', '-Wno-psabi'), language: 'c')
endif

subdir('include')
subdir('lib')
subdir('tests')
