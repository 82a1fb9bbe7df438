/* Times, as exports and spreadsheets write them. */
#pragma once

/* Seconds since 1970, from text or from a number of seconds, milliseconds, microseconds or nanoseconds. NAN if the text
 * is no time, or if it could be either of two, as 01/02/2026 could. */
double gw_time_read (const char *text);
