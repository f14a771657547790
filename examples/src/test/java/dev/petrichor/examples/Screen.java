package dev.petrichor.examples;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AbstractAppState;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.WeatherState;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.imageio.ImageIO;

/** Runs an example in the engine's own loop, and photographs it. */
final class Screen implements AutoCloseable {
    private static final Logger ENGINE_LOG = Logger.getLogger("com.jme3");
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;

    private final SimpleApplication game;
    private final Queue<CompletableFuture<BufferedImage>> wanted = new ConcurrentLinkedQueue<>();

    Screen(SimpleApplication game) {
        this.game = game;
        ENGINE_LOG.setLevel(Level.SEVERE);
        AppSettings settings = new AppSettings(true);
        settings.setResolution(WIDTH, HEIGHT);
        settings.setAudioRenderer(null);
        game.setSettings(settings);
        game.setDisplayFps(false);
        game.setDisplayStatView(false);
        game.getStateManager().attach(new AbstractAppState() {
            @Override
            public void postRender() {
                if (!wanted.isEmpty()) {
                    wanted.remove().complete(read());
                }
            }
        });
        game.start(JmeContext.Type.OffscreenSurface);
    }

    /** Changes something on the render thread, and returns a whole frame that shows it. */
    BufferedImage after(String name, Consumer<WeatherState> change) throws Exception {
        // The state is initialized in the course of the first frame.
        nextFrame().get(60, TimeUnit.SECONDS);
        BufferedImage picture = game.enqueue(() -> {
                    change.accept(game.getStateManager().getState(WeatherState.class));
                    // Water mirrors the frame before, so the second is the first that is whole.
                    wanted.add(new CompletableFuture<>());
                    return nextFrame();
                })
                .get(60, TimeUnit.SECONDS)
                .get(60, TimeUnit.SECONDS);
        ImageIO.write(picture, "png", Pictures.file(name));
        return picture;
    }

    /** Returns a few pixels around where a point of the scene is seen. */
    Rectangle around(float x, float y, float z) {
        Vector3f seen = game.getCamera().getScreenCoordinates(new Vector3f(x, y, z));
        return new Rectangle((int) seen.x - 10, HEIGHT - (int) seen.y - 2, 20, 4);
    }

    private CompletableFuture<BufferedImage> nextFrame() {
        CompletableFuture<BufferedImage> frame = new CompletableFuture<>();
        wanted.add(frame);
        return frame;
    }

    private BufferedImage read() {
        ByteBuffer rgba = BufferUtils.createByteBuffer(4 * WIDTH * HEIGHT);
        game.getRenderer().readFrameBuffer(null, rgba);
        BufferedImage picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int rgb = (rgba.get(4 * i) & 0xFF) << 16 | (rgba.get(4 * i + 1) & 0xFF) << 8 | rgba.get(4 * i + 2) & 0xFF;
            picture.setRGB(i % WIDTH, HEIGHT - 1 - i / WIDTH, rgb);
        }
        return picture;
    }

    @Override
    public void close() throws InterruptedException {
        Games.stopWholly(game);
    }
}
