describe_keys = executable('describe-keys', 'describe-keys.c', link_with: validator_library,
  include_directories: '../../validator', dependencies: validator_dependencies)
generator = [files('generate.py'), describe_keys, validator]
run_target('generate', command: [python, '-B', generator])
