/* Conflict markers. Lines are paired by the values that they hold and not by their looks, since rows of a board look
 * alike, and a marker must never cut through half of a list. */
#include "merging/private.h"

/* A value and the line on which it ends. */
typedef struct {
  const GwJson *node;
  int last_line;
} Span;

static Span
span_of_child (Span parent, int index)
{
  const GwJson *next = gw_json_child (parent.node, index + 1);
  return (Span){ gw_json_child (parent.node, index), (next ? next->mark.line : parent.last_line) - 1 };
}

/* Sets, for lines of ours, the line of theirs that has the same part in the file. */
static void
pair_lines (Span ours, Span theirs, int *partners)
{
  partners[ours.node->mark.line] = theirs.node->mark.line;
  if (ours.node->mark.line == ours.last_line || theirs.node->mark.line == theirs.last_line
      || ours.node->type != theirs.node->type)
    return;
  partners[ours.last_line] = theirs.last_line;

  if (ours.node->parent && g_strcmp0 (ours.node->parent->key, "board") == 0) {
    for (guint row = 0; row < MIN (gw_json_length (ours.node), gw_json_length (theirs.node)); row++)
      pair_lines (span_of_child (ours, (int) row), span_of_child (theirs, (int) row), partners);
    return;
  }
  GwVersions versions = { { [GW_BASE] = ours.node, [GW_OURS] = ours.node, [GW_THEIRS] = theirs.node } };
  g_autoptr (GPtrArray) children = gw_children_match (versions, ours.node->type == GW_JSON_ARRAY);
  g_autofree gboolean *unmoved = gw_children_find_unmoved (children, GW_THEIRS);
  for (guint i = 0; i < children->len; i++) {
    const GwChild *child = children->pdata[i];
    if (unmoved[i])
      pair_lines (span_of_child (ours, child->index[GW_OURS]), span_of_child (theirs, child->index[GW_THEIRS]),
                  partners);
  }
}

static void
append_marker (GString *out, char sign, int size, const char *label)
{
  for (int i = 0; i < size; i++)
    g_string_append_c (out, sign);
  g_string_append_printf (out, "%s%s\n", label ? " " : "", label ? label : "");
}

/* Those after line `done`, and before line `end`. */
static void
append_lines (GString *out, char **lines, int done, int end)
{
  for (int line = done + 1; line < end; line++)
    g_string_append_printf (out, "%s\n", lines[line - 1]);
}

static gboolean
have_one_size (const GwJson *one, const GwJson *other)
{
  return gw_are_layers (
      (GwVersions){ { gw_json_find (one, "/board/terrain"), gw_json_find (other, "/board/terrain") } });
}

int
gw_merging_mark (const GwMerging *merging, const char *const labels[GW_N_SIDES], int marker_size, GString *out)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) our_root = gw_json_parse (merging->texts[GW_OURS], findings, NULL);
  g_autoptr (GwJson) their_root = gw_json_parse (merging->texts[GW_THEIRS], findings, NULL);
  g_auto (GStrv) ours = g_strsplit (merging->texts[GW_OURS], "\n", -1);
  g_auto (GStrv) theirs = g_strsplit (merging->texts[GW_THEIRS], "\n", -1);

  /* The empty lines after the end are partners too. */
  int our_end = (int) g_strv_length (ours), their_end = (int) g_strv_length (theirs);
  g_autofree int *partners = g_new0 (int, our_end + 1);
  partners[our_end] = their_end;
  if (our_root && their_root)
    pair_lines ((Span){ our_root, our_end - 1 }, (Span){ their_root, their_end - 1 }, partners);

  /* Layers of two sizes do not mix, so the choice is between whole boards. */
  for (guint i = 0; i < gw_json_length (our_root) && !have_one_size (our_root, their_root); i++) {
    Span member = span_of_child ((Span){ our_root, our_end - 1 }, (int) i);
    for (int line = member.node->mark.line + 1; g_strcmp0 (member.node->key, "board") == 0 && line < member.last_line;
         line++)
      partners[line] = 0;
  }

  int count = 0;
  for (int line = 1, our_done = 0, their_done = 0; line <= our_end; line++) {
    int partner = partners[line];
    if (partner == 0 || !g_str_equal (ours[line - 1], theirs[partner - 1]))
      continue;
    if (line > our_done + 1 || partner > their_done + 1) {
      append_marker (out, '<', marker_size, labels[GW_OURS]);
      append_lines (out, ours, our_done, line);
      append_marker (out, '=', marker_size, NULL);
      append_lines (out, theirs, their_done, partner);
      append_marker (out, '>', marker_size, labels[GW_THEIRS]);
      count++;
    }
    if (line < our_end)
      append_lines (out, ours, line - 1, line + 1);
    our_done = line;
    their_done = partner;
  }
  return count;
}
