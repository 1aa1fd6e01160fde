import com.sun.jna.Library
import com.sun.jna.Native
import com.sun.jna.Pointer

/** The C library, through JNA, for the JVM and Android. Copy this file, and use the JSON library that you have. */
class BatamoEngine : AutoCloseable {
    private var engine: Pointer? = library.batamo_engine_new()

    /** The reply to a JSON-RPC request; empty for a notification. Once the engine is closed, it is an error. */
    @Synchronized
    fun call(request: String): String {
        val reply = library.batamo_call(engine, request)
        try {
            return reply.getString(0, "UTF-8")
        } finally {
            library.batamo_string_free(reply)
        }
    }

    @Synchronized
    override fun close() {
        library.batamo_engine_free(engine)
        engine = null
    }
}

@Suppress("FunctionName")
private interface BatamoLibrary : Library {
    fun batamo_engine_new(): Pointer?

    fun batamo_call(engine: Pointer?, request: String): Pointer

    fun batamo_string_free(reply: Pointer)

    fun batamo_engine_free(engine: Pointer?)
}

private val library = Native.load("batamo", BatamoLibrary::class.java, mapOf(Library.OPTION_STRING_ENCODING to "UTF-8"))
