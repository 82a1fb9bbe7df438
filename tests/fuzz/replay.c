/* Stands in for libFuzzer in an ordinary build: runs a target on every kept input. */
#include "fuzz.h"

static void
test_kept_inputs (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "fuzz", "inputs", NULL);
  g_autoptr (GDir) inputs = g_dir_open (folder, 0, NULL);
  g_assert_nonnull (inputs);

  int count = 0;
  for (const char *name; (name = g_dir_read_name (inputs)) != NULL; count++) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *bytes = NULL;
    gsize size;
    g_test_message ("%s", name);
    g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
    LLVMFuzzerTestOneInput ((const guint8 *) bytes, size);
  }
  g_assert_cmpint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fuzz/kept-inputs", test_kept_inputs);
  return g_test_run ();
}
