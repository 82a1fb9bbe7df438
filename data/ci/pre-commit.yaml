# Checks the levels before each commit. Copy into .pre-commit-config.yaml; gemwright must be on PATH.
# The hooks take the library's folder and always run: ids and chapters can only be checked all at once, and a commit
# that only deletes a level has no file to pass. With --staged they judge the commit, whatever else lies in the folder.
repos:
  - repo: local
    hooks:
      - id: gemwright-check
        name: gemwright check
        entry: gemwright check --no-sim --staged --run-script
        args: ["levels"]
        language: system
        pass_filenames: false
        always_run: true
      - id: gemwright-fmt
        name: gemwright fmt
        entry: gemwright fmt --check --staged
        args: ["levels"]
        language: system
        pass_filenames: false
        always_run: true
