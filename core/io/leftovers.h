/* The temporary files of saves, and removing those that a killed program left behind. */
#pragma once

/* A template for g_mkstemp. Whoever writes such a file holds a lock on it, which ends with the program. */
#define GW_TEMPORARY_NAME ".gemwright-saving-XXXXXX"

/* Looks through a folder once in a program's life, so it is cheap to call for every file. */
void gw_remove_leftovers (const char *folder);
