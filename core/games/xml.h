/* The XML of games/syntax.h. */
#pragma once

#include "json/json.h"

GwJson *gw_xml_decode (const char *text, GError **error);

/* An empty indent puts all on one line. */
void gw_xml_encode (GString *out, const GwJson *data, const char *indent, const char *empty_end);
void gw_xml_settle (GwJson *data);
