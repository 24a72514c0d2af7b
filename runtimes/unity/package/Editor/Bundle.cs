namespace Boneless
{
    using System;
    using System.IO;
    using System.Security.Cryptography;
    using System.Text;
    using UnityEngine;

    /// <summary>Files that an export carries as data, so that a project compiles them once however many exports it has.</summary>
    [Serializable]
    public class Bundle
    {
        [Serializable] public class Entry { public string path, text; }

        public string name, version;
        public Entry[] files = { };
        /// <summary>With an export's shaders: whether its meshes hold tangents of their own.</summary>
        public bool tangents;

        /// <summary>Null after an error in the log.</summary>
        public static Bundle Read(string path)
        {
            try
            {
                Bundle bundle = JsonUtility.FromJson<Bundle>(File.ReadAllText(path));
                if (bundle != null && bundle.files.Length > 0 && (string.IsNullOrEmpty(bundle.name) || IsPlain(bundle.name)) &&
                    Array.TrueForAll(bundle.files, file => IsPlain(file.path))) return bundle;
            }
            catch (Exception error) when (error is ArgumentException || error is IOException) { }
            Debug.LogError($"Boneless: {path} is missing or damaged. Export again, and copy the whole folder.");
            return null;
        }

        /// <summary>Whether a path stays beneath the folder that it is put in.</summary>
        static bool IsPlain(string path) =>
            path != null && Array.TrueForAll(path.Split('/'), part => part != "" && part[0] != '.' && part.IndexOfAny(new[] { '\\', ':' }) < 0);

        /// <summary>Tells whether it changed anything. A new file gets the same GUID in every project, so prefabs and materials can travel.</summary>
        public bool WriteTo(string folder)
        {
            bool hasWritten = false;
            foreach (Entry file in files)
            {
                string path = folder + "/" + file.path;
                if (File.Exists(path) && File.ReadAllText(path) == file.text) continue;
                Directory.CreateDirectory(Path.GetDirectoryName(path));
                File.WriteAllText(path, file.text);
                if (!File.Exists(path + ".meta")) File.WriteAllText(path + ".meta", $"fileFormatVersion: 2\nguid: {GuidOf(file.path)}\n");
                hasWritten = true;
            }
            return hasWritten;
        }

        public string GuidOf(string path) => Digest($"Boneless/{name}/{path}");

        /// <summary>32 hexadecimal digits.</summary>
        public static string Digest(string text)
        {
            using (MD5 md5 = MD5.Create())
                return BitConverter.ToString(md5.ComputeHash(Encoding.UTF8.GetBytes(text))).Replace("-", "").ToLowerInvariant();
        }
    }
}
