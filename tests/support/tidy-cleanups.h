/* For clang-tidy only. GLib defines five inline functions for each type that g_autoptr can free, and reading those of
 * all of GIO and GTK takes a fifth of the time. A declaration of one will do. */
#pragma clang system_header
#if __has_include(<glib.h>)
#include <glib.h>
#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                                      \
  typedef Type *_GLIB_AUTOPTR_TYPENAME (Type);                                                                         \
  void _GLIB_AUTOPTR_FUNC_NAME (Type) (Type **);
#endif
