// All that the loader uses of Unity, so that it compiles without.
namespace UnityEngine
{
    static class JsonUtility
    {
        public static T FromJson<T>(string json) => default(T);
    }
}
