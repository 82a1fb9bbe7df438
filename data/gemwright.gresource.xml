<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/gemwright/Gemwright">
    <file>obstacles.json</file>
  </gresource>
</gresources>
