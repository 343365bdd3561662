public_includes = include_directories('.')

install_subdir('physim', install_dir: get_option('includedir'))
