#include "finding/code.h"

#define WORD(symbol, name, severity, group) name,
#define SEVERITY(symbol, name, severity, group) GW_SEVERITY_##severity,
#define GROUP(symbol, name, severity, group) GW_GROUP_##group,

const char *const gw_code_words[] = { GW_CODES (WORD) NULL };
const char *const gw_severity_words[] = { "off", "note", "warning", "error", NULL };

GwSeverity
gw_code_default_severity (GwCode code)
{
  static const GwSeverity severities[] = { GW_CODES (SEVERITY) };
  return severities[code];
}

GwCodeGroup
gw_code_group (GwCode code)
{
  static const GwCodeGroup groups[] = { GW_CODES (GROUP) };
  return groups[code];
}
