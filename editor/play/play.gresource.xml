<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/gemwright/Gemwright/play">
    <file>booster-bar.ui</file>
    <file>end-panel.ui</file>
    <file>hud.ui</file>
    <file>play-page.ui</file>
    <file>play.css</file>
  </gresource>
  <gresource prefix="/io/github/gemwright/Gemwright/sounds">
    <file>blast.wav</file>
    <file>clear-1.wav</file>
    <file>clear-2.wav</file>
    <file>clear-3.wav</file>
    <file>clear-4.wav</file>
    <file>clear-5.wav</file>
    <file>clear-6.wav</file>
    <file>clear-7.wav</file>
    <file>clear-8.wav</file>
    <file>loss.wav</file>
    <file>move.wav</file>
    <file>refusal.wav</file>
    <file>shuffle.wav</file>
    <file>win.wav</file>
  </gresource>
</gresources>
