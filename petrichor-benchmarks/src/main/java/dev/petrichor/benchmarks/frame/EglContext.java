package dev.petrichor.benchmarks.frame;

import static org.lwjgl.egl.EGL10.EGL_HEIGHT;
import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL10.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL10.EGL_WIDTH;

import com.jme3.renderer.lwjgl.LwjglGL;
import com.jme3.renderer.lwjgl.LwjglGLExt;
import com.jme3.renderer.lwjgl.LwjglGLFboGL3;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.system.NanoTimer;
import dev.petrichor.workshop.view.OffscreenContext;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;

/** A context on one of EGL's devices, which needs no display. */
final class EglContext extends OffscreenContext {
    private static final int MOST_DEVICES = 16;

    private long display;

    /** Takes the first device that gives OpenGL 3.2. EGL lists GPUs before Mesa's software renderer. */
    @Override
    public boolean open() {
        Configuration.OPENGL_CONTEXT_API.set("EGL");
        PointerBuffer devices = PointerBuffer.allocateDirect(MOST_DEVICES);
        int[] count = {0};
        if (EGL.getCapabilities().eglQueryDevicesEXT == 0 || !EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count)) {
            return false;
        }
        for (int i = 0; i < count[0]; i++) {
            if (makeCurrent(devices.get(i))) {
                startEngine();
                return true;
            }
        }
        return false;
    }

    private boolean makeCurrent(long device) {
        display = EXTPlatformBase.eglGetPlatformDisplayEXT(
                EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, device, new int[] {EGL_NONE});
        int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL12.EGL_RENDERABLE_TYPE, EGL14.EGL_OPENGL_BIT, EGL_NONE};
        PointerBuffer config = PointerBuffer.allocateDirect(1);
        int[] found = {0};
        if (display == EGL10.EGL_NO_DISPLAY
                || !EGL10.eglInitialize(display, new int[1], new int[1])
                || !EGL12.eglBindAPI(EGL14.EGL_OPENGL_API)
                || !EGL10.eglChooseConfig(display, wanted, config, found)
                || found[0] == 0) {
            return false;
        }
        int[] version = {EGL15.EGL_CONTEXT_MAJOR_VERSION, 3, EGL15.EGL_CONTEXT_MINOR_VERSION, 2, EGL_NONE};
        long context = EGL10.eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
        // Nothing is drawn here, but the engine binds the window's buffer between targets.
        long surface = EGL10.eglCreatePbufferSurface(
                display, config.get(0), new int[] {EGL_WIDTH, 16, EGL_HEIGHT, 16, EGL_NONE});
        return context != EGL_NO_CONTEXT && EGL10.eglMakeCurrent(display, surface, surface, context);
    }

    private void startEngine() {
        GL.createCapabilities(true);
        timer = new NanoTimer();
        renderer = new GLRenderer(new LwjglGL(), new LwjglGLExt(), new LwjglGLFboGL3());
        renderer.initialize();
        renderer.setLinearizeSrgbImages(settings.isGammaCorrection());
        listener.initialize();
    }

    @Override
    public void close() {
        listener.destroy();
        renderer.cleanup();
        EGL10.eglTerminate(display);
    }
}
