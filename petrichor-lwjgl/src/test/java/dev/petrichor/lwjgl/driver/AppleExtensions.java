package dev.petrichor.lwjgl.driver;

import static org.lwjgl.system.MemoryUtil.memASCII;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import java.util.Set;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.LibFFI;

/**
 * Stands in for {@code glGetStringi}, so that LWJGL and the engines see only the extensions that macOS lists. LWJGL then
 * loads no other function. Mesa's own switch would also take away what OpenGL 4.1 has built in.
 */
final class AppleExtensions implements CallbackI {
    // Those of an Apple silicon Mac, without GL_APPLE_*. The last is built into its OpenGL and not listed;
    // jMonkeyEngine
    // assumes it on macOS, and elsewhere must be told.
    private static final Set<String> LISTED = Set.of("""
            ARB_blend_func_extended ARB_draw_buffers_blend ARB_draw_indirect ARB_ES2_compatibility
            ARB_explicit_attrib_location ARB_gpu_shader_fp64 ARB_gpu_shader5 ARB_instanced_arrays
            ARB_internalformat_query ARB_occlusion_query2 ARB_sample_shading ARB_sampler_objects
            ARB_separate_shader_objects ARB_shader_bit_encoding ARB_shader_subroutine ARB_shading_language_include
            ARB_tessellation_shader ARB_texture_buffer_object_rgb32 ARB_texture_cube_map_array ARB_texture_gather
            ARB_texture_query_lod ARB_texture_rgb10_a2ui ARB_texture_storage ARB_texture_swizzle ARB_timer_query
            ARB_transform_feedback2 ARB_transform_feedback3 ARB_vertex_attrib_64bit ARB_vertex_type_2_10_10_10_rev
            ARB_viewport_array EXT_debug_label EXT_debug_marker EXT_framebuffer_multisample_blit_scaled
            EXT_texture_compression_s3tc EXT_texture_filter_anisotropic EXT_texture_sRGB_decode NV_texture_barrier
            ARB_texture_multisample""".split("\\s+"));

    private static final long HIDDEN = memAddress(memASCII("GL_hidden"));
    private static final FFICIF SIGNATURE = APIUtil.apiCreateCIF(
            LibFFI.FFI_DEFAULT_ABI, LibFFI.ffi_type_pointer, LibFFI.ffi_type_uint32, LibFFI.ffi_type_uint32);

    /** It must come before any other use of OpenGL. */
    static void hideAllOthers() {
        long filter = new AppleExtensions().address();
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.create(name -> memASCII(memAddress(name)).equals("glGetStringi") ? filter : GLFW.glfwGetProcAddress(name));
    }

    @Override
    public FFICIF getCallInterface() {
        return SIGNATURE;
    }

    @Override
    public void callback(long result, long arguments) {
        int kind = memGetInt(memGetAddress(arguments));
        int index = memGetInt(memGetAddress(arguments + POINTER_SIZE));
        long name = JNI.callP(kind, index, GLFW.glfwGetProcAddress("glGetStringi"));
        APIUtil.apiClosureRetP(result, LISTED.contains(memASCII(name).substring("GL_".length())) ? name : HIDDEN);
    }
}
