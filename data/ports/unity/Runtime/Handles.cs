// What C# adds to gemwright.h: handles that free themselves, and text as strings. Functions.cs has the methods.
using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Gemwright
{
    /// <summary>Memory of the engine. Dispose frees it at once, and otherwise the garbage collector does.</summary>
    public abstract class Handle : IDisposable
    {
        IntPtr pointer;

        internal Handle(IntPtr pointer) { this.pointer = pointer; }

        ~Handle() { Release(); }

        /// <summary>Frees it. Any later call throws an ObjectDisposedException.</summary>
        public void Dispose()
        {
            Release();
            GC.SuppressFinalize(this);
        }

        internal IntPtr Pointer
        {
            get
            {
                if (pointer == IntPtr.Zero)
                    throw new ObjectDisposedException(GetType().FullName);
                return pointer;
            }
        }

        internal abstract void Free(IntPtr owned);

        // Without this, the collector could free a handle during its last call, or before its text is copied.
        internal T Keep<T>(T result)
        {
            GC.KeepAlive(this);
            return result;
        }

        void Release() { Free(Interlocked.Exchange(ref pointer, IntPtr.Zero)); }
    }

    /// <summary>The levels of one file that `gemwright export` or Send to Game wrote. Read makes them.</summary>
    public sealed partial class Levels : Handle
    {
        Levels(IntPtr pointer) : base(pointer) { }

        internal static Levels Own(IntPtr pointer) => pointer == IntPtr.Zero ? null : new Levels(pointer);

        internal override void Free(IntPtr owned) { Native.gemwright_levels_free(owned); }
    }

    /// <summary>One attempt at a level. Levels.NewGame makes it, and it may outlive the levels.</summary>
    public sealed partial class Game : Handle
    {
        Game(IntPtr pointer) : base(pointer) { }

        internal static Game Own(IntPtr pointer) => pointer == IntPtr.Zero ? null : new Game(pointer);

        internal override void Free(IntPtr owned) { Native.gemwright_game_free(owned); }
    }

    static partial class Native
    {
        const string Name = "gemwright";
    }

    // The marshaller's own strings would use the system's code page, and would free text that the engine owns.
    static class Utf8
    {
        internal static byte[] Encode(string text)
        {
            text = text ?? "";
            var bytes = new byte[Encoding.UTF8.GetByteCount(text) + 1];
            Encoding.UTF8.GetBytes(text, 0, text.Length, bytes, 0);
            return bytes;
        }

        internal static string Decode(IntPtr text) => Marshal.PtrToStringUTF8(text);
    }
}
