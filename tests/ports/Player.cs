// Repeats a file of calls through the C# binding, as calls.py describes: Player.exe CALLS ANSWERS
// With no arguments, it tries what only C# has.
using System;
using System.Collections.Generic;
using System.IO;
using Gemwright;

static class Player
{
    static readonly Dictionary<string, Type> Owners = new Dictionary<string, Type>
    {
        { "library", typeof(Library) }, { "levels", typeof(Levels) }, { "game", typeof(Game) },
    };
    static readonly Dictionary<Type, Handle> Handles = new Dictionary<Type, Handle>();

    static string Answer(string[] fields)
    {
        Type owner = Owners[fields[0]];
        string name = string.Concat(Array.ConvertAll(fields[1].Split('_'),
            word => char.ToUpperInvariant(word[0]) + word.Substring(1)));
        var method = owner.GetMethod(name) ?? throw new MissingMethodException(owner.Name, name);
        object[] arguments = Array.ConvertAll(method.GetParameters(),
            each => Convert.ChangeType(fields[2 + each.Position].Substring(1), each.ParameterType));
        object result = method.Invoke(method.IsStatic ? null : Handles[owner], arguments);

        if (!method.ReturnType.IsSubclassOf(typeof(Handle)))
            return result is bool ? ((bool)result ? "1" : "0") : Convert.ToString(result);
        // Old handles are left to the collector, which so frees thousands while games go on.
        if (result != null)
            Handles[method.ReturnType] = (Handle)result;
        return result != null ? "1" : "0";
    }

    static void TryHandles()
    {
        Levels levels = Levels.Read(Console.In.ReadToEnd());
        Console.WriteLine("no such level: " + (levels.NewGame(-1, 1) == null));
        Game game = levels.NewGame(0, uint.MaxValue);
        levels.Dispose();
        levels.Dispose();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine("a game outlives its levels: " + game.Play(game.Hint(), -1));
        Console.WriteLine("null is no move: " + !game.Play(null, -1));
        try
        {
            levels.Count();
        }
        catch (ObjectDisposedException error)
        {
            Console.WriteLine("disposed: " + error.ObjectName);
        }
    }

    static void Main(string[] paths)
    {
        if (paths.Length == 0)
        {
            TryHandles();
            return;
        }
        using (var answers = new StreamWriter(paths[1]))
            foreach (string call in File.ReadAllText(paths[0]).TrimEnd('\x1e').Split('\x1e'))
                answers.Write(Answer(call.Split('\x1f')) + '\x1e');
    }
}
