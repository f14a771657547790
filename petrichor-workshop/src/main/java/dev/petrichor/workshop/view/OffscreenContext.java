package dev.petrichor.workshop.view;

import com.jme3.system.lwjgl.LwjglOffscreenBuffer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The engine's hidden window, whose loop the caller runs. */
public class OffscreenContext extends LwjglOffscreenBuffer {
    /** Returns a buffer to draw a picture into, with no depth. */
    public static FrameBuffer newPicture(int width, int height) {
        FrameBuffer picture = new FrameBuffer(width, height, 1);
        picture.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGBA8));
        return picture;
    }

    /** Returns whether there is a display that can do it. */
    public boolean open() {
        // The engine installs a handler of its own, which would hide the caller's failures.
        Thread.UncaughtExceptionHandler callers = Thread.currentThread().getUncaughtExceptionHandler();
        boolean opened = initInThread();
        Thread.currentThread().setUncaughtExceptionHandler(callers);
        return opened;
    }

    /** Updates and draws one frame. */
    public void step() {
        runLoop();
    }

    /** Fills a buffer with a picture's RGBA rows, from the bottom. */
    void read(FrameBuffer picture, ByteBuffer pixels) {
        renderer.setFrameBuffer(picture);
        renderer.setViewPort(0, 0, picture.getWidth(), picture.getHeight());
        renderer.readFrameBuffer(picture, pixels.clear());
    }

    /** Returns a copy of a picture. The buffer is scratch space of four bytes a pixel. */
    public BufferedImage toImage(FrameBuffer picture, ByteBuffer pixels) {
        read(picture, pixels.order(ByteOrder.BIG_ENDIAN));
        BufferedImage image = new BufferedImage(picture.getWidth(), picture.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] row = new int[image.getWidth()];
        for (int y = image.getHeight() - 1; y >= 0; y--) {
            Arrays.setAll(row, x -> pixels.getInt() >>> 8);
            image.getRaster().setDataElements(0, y, row.length, 1, row);
        }
        return image;
    }

    public void close() {
        deinitInThread();
    }
}
