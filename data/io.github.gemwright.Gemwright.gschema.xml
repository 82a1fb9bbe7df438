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
    <key name="show-curve" type="b">
      <default>true</default>
      <summary>Whether the library view shows the difficulty curve</summary>
    </key>
    <key name="show-review" type="b">
      <default>true</default>
      <summary>Whether the library view shows the review queue</summary>
    </key>
    <key name="library-layout" type="s">
      <choices>
        <choice value="cards"/>
        <choice value="table"/>
        <choice value="mechanics"/>
      </choices>
      <default>'cards'</default>
      <summary>How the library view shows the levels</summary>
    </key>
    <key name="table-columns" type="a{sb}">
      <default>{}</default>
      <summary>The columns of the table that have been switched on or off</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Whether the editor is light or dark</summary>
    </key>
    <key name="game-folders" type="a{s(sb)}">
      <default>{}</default>
      <summary>Where Send to Game writes, for each library</summary>
      <description>A library’s URI leads to that of the game’s folder, and to whether each change is sent.</description>
    </key>
    <key name="allowed-scripts" type="as">
      <default>[]</default>
      <summary>The format scripts that a library may run</summary>
      <description>Each is the SHA-256 of a script’s text.</description>
    </key>
    <key name="play-speed" type="d">
      <range min="0.25" max="4"/>
      <default>1</default>
      <summary>How fast a play-test shows a move</summary>
    </key>
    <key name="play-muted" type="b">
      <default>false</default>
      <summary>Whether a play-test is silent</summary>
    </key>
    <key name="play-bot" type="s">
      <choices>
        <choice value="random"/>
        <choice value="novice"/>
        <choice value="casual"/>
        <choice value="greedy"/>
        <choice value="expert"/>
      </choices>
      <default>'greedy'</default>
      <summary>The bot that can take over a play-test</summary>
    </key>
    <key name="recent-libraries" type="a(sss)">
      <default>[]</default>
      <summary>The libraries that were open last, the latest first</summary>
      <description>Each has its URI, its title, and the URI of the level that was on show, or an empty string.</description>
    </key>
    <key name="overlays" type="as">
      <default>['cascade']</default>
      <summary>The overlays that are shown on the board</summary>
    </key>
    <key name="play-overlays" type="as">
      <default>[]</default>
      <summary>The overlays that are shown in a play-test</summary>
    </key>
  </schema>
</schemalist>
