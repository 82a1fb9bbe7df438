/* A path as a person knows it. */
#pragma once

#include <gio/gio.h>

/* To show, with ~ for the home folder. */
char *gw_short_path (GFile *file);
