package dev.petrichor.workshop.stage;

import com.jme3.asset.AssetManager;
import com.jme3.system.lwjgl.LwjglOffscreenBuffer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.util.BufferUtils;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.stage.light.Lighting;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;

/** Takes pictures of a level with no window, a frame at a time. */
public final class Studio implements AutoCloseable {
    private final int width;
    private final int height;
    private final Offscreen surface = new Offscreen();
    private final Stage stage;
    private final FrameBuffer picture;
    private final ByteBuffer pixels;
    public final Lighting lighting;

    private static final class Offscreen extends LwjglOffscreenBuffer {
        boolean open() {
            return initInThread();
        }

        void step() {
            runLoop();
        }

        void close() {
            deinitInThread();
        }
    }

    public Studio(AssetManager assets, Level level, int width, int height, boolean fine) {
        this.width = width;
        this.height = height;
        stage = new Stage(assets, level, 64, 64) {};
        stage.join(surface);
        if (!surface.open()) {
            throw stage.noScreen();
        }
        picture = new FrameBuffer(width, height, 1);
        picture.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGBA8));
        pixels = BufferUtils.createByteBuffer(4 * width * height);
        stage.getCamera().resize(width, height, true);
        lighting = stage.light(fine);
        lighting.setOutput(picture);
    }

    public BufferedImage shoot(Viewpoint viewpoint) {
        stage.standAt(viewpoint);
        surface.step();
        stage.getRenderer().setFrameBuffer(picture);
        stage.getRenderer().setViewPort(0, 0, width, height);
        stage.getRenderer().readFrameBuffer(picture, pixels.clear());
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        pixels.order(java.nio.ByteOrder.BIG_ENDIAN);
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                row[x] = pixels.getInt() >>> 8;
            }
            image.getRaster().setDataElements(0, y, width, 1, row);
        }
        return image;
    }

    @Override
    public void close() {
        surface.close();
    }
}
