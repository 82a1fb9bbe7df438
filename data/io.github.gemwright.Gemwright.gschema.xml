<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.gemwright.Gemwright" path="/io/github/gemwright/Gemwright/">
    <key name="default-width" type="i">
      <default>1280</default>
      <summary>Width of the window</summary>
    </key>
    <key name="default-height" type="i">
      <default>720</default>
      <summary>Height of the window</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-levels" type="b">
      <default>true</default>
      <summary>Whether the level list is shown</summary>
    </key>
    <key name="show-inspector" type="b">
      <default>true</default>
      <summary>Whether the inspector is shown</summary>
    </key>
    <key name="overlays" type="as">
      <default>['cascade']</default>
      <summary>The overlays that are shown on the board</summary>
    </key>
  </schema>
</schemalist>
