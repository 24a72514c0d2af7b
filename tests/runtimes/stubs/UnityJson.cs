// JsonUtility, with its habits: null is a zero, and a field of a class is never left null.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace UnityEngine
{
    public static class JsonUtility
    {
        public static T FromJson<T>(string json)
        {
            int at = 0;
            try { return (T)Convert(typeof(T), Parse(json, ref at)); }
            catch (Exception error) { throw new ArgumentException("JSON parse error: " + error.Message); }
        }

        public static string ToJson(object obj) =>
            obj == null ? "null" : obj is string text ? $"\"{text}\"" : obj.GetType().IsPrimitive ? System.Convert.ToString(obj, CultureInfo.InvariantCulture)
            : obj is Array list ? "[" + string.Join(",", list.Cast<object>().Select(ToJson)) + "]"
            : "{" + string.Join(",", obj.GetType().GetFields().Select(field => $"\"{field.Name}\":{ToJson(field.GetValue(obj))}")) + "}";

        static char Next(string json, ref int at)
        {
            while (char.IsWhiteSpace(json[at]) || json[at] == ',' || json[at] == ':') at++;
            return json[at];
        }

        /// <summary>Numbers and booleans stay text.</summary>
        static object Parse(string json, ref int at)
        {
            char first = Next(json, ref at);
            int start = at++;
            if (first == '[' || first == '{')
            {
                var items = new List<object>();
                while (Next(json, ref at) != first + 2) items.Add(Parse(json, ref at));
                at++;
                return first == '[' ? items : (object)Enumerable.Range(0, items.Count / 2).ToDictionary(pair => (string)items[2 * pair], pair => items[2 * pair + 1]);
            }
            if (first == '"')
            {
                while (json[at] != '"') at += json[at] == '\\' ? 2 : 1;
                return Regex.Unescape(json.Substring(start + 1, at++ - start - 1));
            }
            while (char.IsLetterOrDigit(json[at]) || json[at] == '.' || json[at] == '-' || json[at] == '+') at++;
            return first == 'n' ? null : json.Substring(start, at - start);
        }

        static object Convert(Type type, object value)
        {
            if (type == typeof(string)) return value ?? "";
            if (type.IsPrimitive) return value == null ? Activator.CreateInstance(type) : System.Convert.ChangeType(value, type, CultureInfo.InvariantCulture);
            if (type.IsArray)
            {
                var items = (List<object>)value ?? new List<object>();
                Array list = Array.CreateInstance(type.GetElementType(), items.Count);
                for (int index = 0; index < list.Length; index++) list.SetValue(Convert(type.GetElementType(), items[index]), index);
                return list;
            }
            var keys = (Dictionary<string, object>)value ?? new Dictionary<string, object>();
            object result = Activator.CreateInstance(type);
            foreach (var field in type.GetFields().Where(each => !each.IsStatic))
            {
                if (keys.TryGetValue(field.Name, out object item) || field.FieldType.IsClass && field.FieldType != typeof(string) && !field.FieldType.IsArray)
                    field.SetValue(result, Convert(field.FieldType, item));
            }
            return result;
        }
    }
}
