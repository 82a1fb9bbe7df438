/* A hash of the sources that this core was built from, which the build writes. */
#pragma once

extern const char gw_source_digest[];
