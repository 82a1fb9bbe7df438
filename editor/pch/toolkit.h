/* Precompiled for the widgets, since reading the toolkit's headers is most of the time that each takes to build. */
#include <adwaita.h>
