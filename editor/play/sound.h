/* The sounds of a play-test. Without a media back end or a sound device there is silence. */
#pragma once

#include "editor/model/play/play-step.h"

typedef struct GwSounds GwSounds;

GwSounds *gw_sounds_new (void);
void gw_sounds_free (GwSounds *sounds);

/* Of the sounds that are asked for at one moment, as when animations are off, only the last is heard. */
void gw_sounds_play_step (GwSounds *sounds, const GwStep *step);
void gw_sounds_play_ending (GwSounds *sounds, gboolean won);
