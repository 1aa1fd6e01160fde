using System;
using System.Runtime.InteropServices;

/// <summary>The C library, for .NET, Unity and Godot. Copy this file, and use the JSON library that you have.</summary>
public sealed class BatamoEngine : SafeHandle
{
#if UNITY_IOS && !UNITY_EDITOR
    const string Library = "__Internal";
#else
    const string Library = "batamo";
#endif

#if NETCOREAPP3_0_OR_GREATER
    /// <summary>
    /// Names the library's file. Call it once, before the first engine, where .NET cannot find the file by itself:
    /// Godot's editor loads your assembly from memory, so there is no folder "beside the assembly" to search.
    /// </summary>
    public static void UseLibraryAt(string path) => NativeLibrary.SetDllImportResolver(
        typeof(BatamoEngine).Assembly, (name, _, _) => name == Library ? NativeLibrary.Load(path) : IntPtr.Zero);
#endif

    public BatamoEngine() : base(IntPtr.Zero, ownsHandle: true) => SetHandle(batamo_engine_new());

    public override bool IsInvalid => handle == IntPtr.Zero;

    /// <summary>The reply to a JSON-RPC request; empty for a notification.</summary>
    public string Call(string request)
    {
        IntPtr reply = batamo_call(this, request);
        try { return Marshal.PtrToStringUTF8(reply); }
        finally { batamo_string_free(reply); }
    }

    protected override bool ReleaseHandle()
    {
        batamo_engine_free(handle);
        return true;
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr batamo_engine_new();

    // The reply is no `string`, which the runtime would free with the wrong allocator.
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr batamo_call(SafeHandle engine, [MarshalAs(UnmanagedType.LPUTF8Str)] string request);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void batamo_string_free(IntPtr reply);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void batamo_engine_free(IntPtr engine);
}
