<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/validator">
    <file alias="github">ci/github.yml</file>
    <file alias="gitlab">ci/gitlab.yml</file>
    <file alias="pre-commit">ci/pre-commit.yaml</file>
  </gresource>
</gresources>
