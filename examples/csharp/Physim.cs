// What the generated declarations need beside them: the library's name, and errors as exceptions.
using System;
using System.Runtime.InteropServices;

namespace Physim
{
public sealed class PhysimException : Exception
{
    /// <summary>What the call returned, such as PHYSIM_INVALID.</summary>
    public int Status { get; }

    /// <summary>The input at fault, such as "throw.speed", or empty.</summary>
    public string Field { get; }

    public unsafe PhysimException(physim_error *error) : base(Native.Text(error->message))
    {
        Status = error->status;
        Field = Native.Text(error->field);
    }
}

public static unsafe partial class Native
{
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
    const string Library = "__Internal"; // these platforms link it statically
#else
    const string Library = "physim";
#endif

    /// <summary>Throws the error unless the status is PHYSIM_OK.</summary>
    public static void Check(int status, physim_error *error)
    {
        if (status != PHYSIM_OK)
            throw new PhysimException(error);
    }

    /// <summary>A copy of one of the library's strings.</summary>
    public static string Text(byte *text) => Marshal.PtrToStringUTF8((IntPtr)text);
}
}
