<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/gemwright/Gemwright/web">
    <file>gemwright.wasm</file>
    <file>package/gemwright.js</file>
    <file>play-test/body.html</file>
    <file>play-test/cells.js</file>
    <file>play-test/hand.js</file>
    <file>play-test/hud.js</file>
    <file>play-test/log.js</file>
    <file>play-test/looks.js</file>
    <file>play-test/main.js</file>
    <file>play-test/painter.js</file>
    <file>play-test/parts.js</file>
    <file>play-test/screen.js</file>
    <file>play-test/style.css</file>
    <file>play-test/timeline.js</file>
  </gresource>
</gresources>
