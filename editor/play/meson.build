sound_files = []
foreach name : ['blast', 'clear-1', 'clear-2', 'clear-3', 'clear-4', 'clear-5', 'clear-6', 'clear-7', 'clear-8', 'loss',
  'move', 'refusal', 'shuffle', 'win']
  sound_files += name + '.wav'
endforeach

sounds = custom_target('sounds', output: sound_files, command: [find_program('make-sounds.py'), '@OUTPUT@'])

editor_sources += gnome.compile_resources('play-resources', 'play.gresource.xml', dependencies: sounds, c_name: 'gw_play')

editor_sources += files(
  'booster-bar.c',
  'effects.c',
  'end-panel.c',
  'hud.c',
  'particle.c',
  'play-actions.c',
  'play-draw.c',
  'play-input.c',
  'play-page.c',
  'play-view.c',
  'replay-actions.c',
  'sound.c',
)
