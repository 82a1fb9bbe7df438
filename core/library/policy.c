#include "library/policy.h"

static gboolean
is_ignored (const GwSettings *settings, const char *id, GwCode code)
{
  for (guint i = 0; id && i < settings->ignores->len; i++) {
    const GwIgnore *ignore = &g_array_index (settings->ignores, GwIgnore, i);
    if (ignore->code == code && g_str_equal (ignore->level, id))
      return TRUE;
  }
  return FALSE;
}

void
gw_policy_apply (const GwSettings *settings, const char *id, gboolean draft, GPtrArray *found, GPtrArray *findings,
                 GPtrArray *ignored)
{
  gsize count = 0;
  g_autofree GwFinding **taken = (GwFinding **) g_ptr_array_steal (found, &count);
  for (gsize i = 0; i < count; i++) {
    GwFinding *finding = taken[i];
    finding->severity = MIN (settings->severities[finding->code], draft ? GW_SEVERITY_WARNING : GW_SEVERITY_ERROR);
    if (is_ignored (settings, id, finding->code))
      g_ptr_array_add (ignored, finding);
    else if (finding->severity != GW_SEVERITY_OFF)
      g_ptr_array_add (findings, finding);
    else
      gw_finding_free (finding);
  }
  if (count > 0)
    gw_findings_sort (findings);
}
