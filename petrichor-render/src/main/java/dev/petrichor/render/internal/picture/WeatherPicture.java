package dev.petrichor.render.internal.picture;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Lights;
import dev.petrichor.render.internal.frame.ViewCamera;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.sky.SkyOptions;
import dev.petrichor.render.internal.sky.SkyRenderer;
import dev.petrichor.render.internal.view.DebugView;
import dev.petrichor.render.internal.view.Particles;
import dev.petrichor.render.internal.view.ViewRenderer;
import dev.petrichor.weather.WeatherReading;
import org.jspecify.annotations.Nullable;

/**
 * One camera's sky and rain on one device. A frame is {@link #setCamera}, {@link #advance} and {@link #update}; the
 * game's solids; {@link #drawSky} and {@link #drawBehindGlass}; the game's blended surfaces; and {@link #finish}. Each step
 * leaves the device's state as it found it.
 */
public final class WeatherPicture {
    private static final Particles[] PARTICLES = Particles.values();
    // The glass's depth only decides the order of drawing, so it need not be as fine as the picture.
    private static final int GLASS_WIDTH = 768;
    private static final int GLASS_HEIGHT = 432;

    public final ViewRenderer view;
    public final SkyRenderer sky;

    private final Device device;
    private final Viewer viewer;
    private final SkyOptions options;
    private @Nullable GpuTexture glass;
    private boolean seen;

    /** The view and the sky have one device and one viewer. */
    public WeatherPicture(ViewRenderer view, SkyRenderer sky, SkyOptions options) {
        this.view = view;
        this.sky = sky;
        this.options = options;
        device = view.frame.device;
        viewer = view.frame.viewer;
        sky.start();
    }

    /** Sets the frame's camera, which stands at a point of the scene, and moves the viewer there. */
    public void setCamera(float x, float y, float z, float[] viewMatrix, float[] projection, int[] viewport) {
        seen = viewport[2] > 0
                && viewport[3] > 0
                && viewer.origin.isInWorld(x, y, z)
                && Float.isFinite(projection[0] + viewMatrix[0]);
        viewer.moveTo(x, y, z);
        setDrawCamera(x, y, z, viewMatrix, projection, viewport);
        view.frame.camera.copy(view.frame.drawCamera);
    }

    /** Sets the camera of the draws that follow. The viewport is its left, bottom, width and height. */
    public void setDrawCamera(float x, float y, float z, float[] viewMatrix, float[] projection, int[] viewport) {
        ViewCamera camera = view.frame.drawCamera;
        camera.viewport.set(viewport[0], viewport[1], viewport[2], viewport[3]);
        camera.set(x, y, z, viewMatrix, projection);
        sky.camera.copy(camera);
    }

    /** Returns false for a camera that is NaN, or has no pixels. */
    public boolean isSeen() {
        return seen;
    }

    /** Lets seconds of the game pass, and works out the daylight for the weather at the viewer. */
    public void advance(float seconds, WeatherReading weather) {
        sky.followViewer();
        sky.advance(seconds);
        sky.light(weather);
        view.advance(seconds);
    }

    /** Waits for all that is drawn in the background. */
    public void catchUp() {
        sky.catchUp();
        device.begin();
        try {
            view.catchUp();
        } finally {
            device.end();
        }
    }

    /**
     * Draws what the game's shaders will read.
     *
     * @param lights those that stand for the sky while it is not shown, or null to go by the daylight
     * @param sheltered false while the shelter is not known, which leaves only the sky
     * @param urgent whether a change of shelter must show in this very frame
     */
    public void update(WeatherReading weather, @Nullable Lights lights, boolean sheltered, boolean urgent) {
        glass = null;
        if (!seen) {
            view.hide();
            return;
        }
        view.reflect(sky, lights, weather);
        device.begin();
        try {
            sky.update();
            if (sheltered) {
                view.update(weather, urgent);
            } else {
                view.hide();
            }
            sky.setShelter(view.isReady() ? view.frame : null);
        } finally {
            device.end();
        }
    }

    private boolean showsSky() {
        return options.shown && view.view() == DebugView.BEAUTY;
    }

    /** Draws the sky, if it is shown, wherever the depth is still clear. */
    public void drawSky() {
        if (seen && showsSky()) {
            device.begin();
            try {
                sky.drawDome();
            } finally {
                device.end();
            }
        }
    }

    /**
     * Traces reflections over the solid scene, and draws all that falls, but for what is in front of glass.
     *
     * @param blended draws the game's blended surfaces, for their depth; null if it has none
     */
    public void drawBehindGlass(@Nullable Runnable blended) {
        if (!seen) {
            return;
        }
        device.begin();
        try {
            view.traceScene();
        } finally {
            device.end();
        }
        if (blended != null && showsParticles()) {
            findGlass(blended);
        }
        device.begin();
        try {
            sky.drawBolt();
            drawParticles(false);
        } finally {
            device.end();
        }
    }

    private void findGlass(Runnable blended) {
        device.begin();
        try {
            glass = device.setDepthTarget(GLASS_WIDTH, GLASS_HEIGHT);
            if (glass != null) {
                blended.run();
            }
        } finally {
            device.end();
        }
    }

    private boolean showsParticles() {
        for (Particles kind : PARTICLES) {
            if (view.shows(kind)) {
                return true;
            }
        }
        return false;
    }

    private void drawParticles(boolean front) {
        for (Particles kind : PARTICLES) {
            if (view.shows(kind)) {
                view.draw(kind, glass, front);
            }
        }
    }

    /** Draws what falls in front of the glass, if {@link #drawBehindGlass} found any. */
    public void drawBeforeGlass() {
        if (seen && glass != null) {
            device.begin();
            try {
                drawParticles(true);
            } finally {
                device.end();
            }
        }
        glass = null;
    }

    /**
     * Fogs whatever wrote depth, and draws any drops on the lens.
     *
     * @param blends whether the target blends in linear light, so that the fog needs no copy of its colour
     */
    public void finish(boolean blends) {
        boolean fogged = showsSky() && options.fogged;
        if (!seen || !(fogged || view.showsLens())) {
            return;
        }
        device.begin();
        try {
            if (fogged && (blends || !sky.redrawWithFog())) {
                sky.drawFog();
            }
            if (view.showsLens()) {
                view.drawLens();
            }
        } finally {
            device.end();
        }
    }

    /** Ends its threads, and closes its device. */
    public void close() {
        sky.stop();
        view.stop();
        device.close();
    }
}
