using System;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

/// <summary>
/// Runs the public methods of the classes whose names end in Tests. A second argument filters them by a regular
/// expression.
/// </summary>
public static class Runner
{
    public static void Expect(bool condition, string description)
    {
        if (!condition) throw new Exception(description);
    }

    public static void ExpectNear(double actual, double expected, double tolerance, string description) =>
        Expect(Math.Abs(actual - expected) <= tolerance, $"{description}: expected {expected} ± {tolerance}, got {actual}");

    public static void ExpectOneMessage(string text)
    {
        var messages = UnityEngine.Debug.Messages;
        Expect(messages.Count == 1 && messages[0].Contains(text), $"expected one message with \"{text}\", got: {string.Join("; ", messages)}");
    }

    /// <summary>Also prints the value, which the manual cites.</summary>
    public static void ExpectAtMost(double value, double limit, string description)
    {
        Console.WriteLine($"  {description}: {value:G2} (limit {limit})");
        Expect(value <= limit, description);
    }

    static int Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        Recording.Program = arguments[0];
        MethodInfo[] tests = typeof(Runner).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .Where(test => arguments.Length < 2 || Regex.IsMatch(test.DeclaringType + "." + test.Name, arguments[1])).ToArray();
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                test.Invoke(null, null);
            }
            catch (TargetInvocationException error)
            {
                failed++;
                Console.WriteLine($"FAILED {test.Name}: {error.InnerException.Message}");
            }
        }

        Console.WriteLine($"{tests.Length - failed} of {tests.Length} C# tests passed");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }
}
