/* The texts that are built into the validator. */
#pragma once

/* A file of validator.gresource.xml, by its alias. */
char *gw_resource_text (const char *name);
