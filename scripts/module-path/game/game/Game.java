package game;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.material.Material;
import com.jme3.material.RenderState.BlendMode;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Box;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image.Format;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * The adapter as a named module. Rain darkens a floor only if the shaders load as resources, and spares a floor of added
 * light only if the adapter may read the material's blending by reflection.
 */
public final class Game extends SimpleApplication {
    private static final int SIZE = 64;
    private static final int DRY_GREY = 204;

    private final CompletableFuture<int[]> greys = new CompletableFuture<>();
    private final WeatherState weather = new WeatherState(42);
    private final FrameBuffer picture = new FrameBuffer(SIZE, SIZE, 1);
    private int frames;

    private Game() {
        super(new AppState[0]);
    }

    public static void main(String[] arguments) throws Exception {
        AppSettings settings = new AppSettings(true);
        settings.setResolution(SIZE, SIZE);
        settings.setAudioRenderer(null);
        settings.setGammaCorrection(false);
        Game game = new Game();
        game.setSettings(settings);
        game.start(JmeContext.Type.OffscreenSurface);
        try {
            int[] greys = game.greys.get(2, TimeUnit.MINUTES);
            if (greys[0] < DRY_GREY / 4 || greys[0] > DRY_GREY - 15 || greys[1] < DRY_GREY - 2) {
                throw new AssertionError("only the first floor should darken: " + Arrays.toString(greys));
            }
        } finally {
            game.stop();
        }
    }

    @Override
    public void simpleInitApp() {
        picture.addColorTarget(FrameBufferTarget.newTarget(Format.RGBA8));
        picture.setDepthTarget(FrameBufferTarget.newTarget(Format.Depth24));
        viewPort.setOutputFrameBuffer(picture);
        addFloor(-5);
        addFloor(5).getAdditionalRenderState().setBlendMode(BlendMode.Additive);
        cam.setLocation(new Vector3f(0, 2, 0));
        cam.lookAt(Vector3f.ZERO, new Vector3f(0, 0, -1));
        weather.director().settle(Preset.DOWNPOUR);
        stateManager.attach(weather);
    }

    private Material addFloor(float x) {
        Material grey = new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md");
        grey.setColor("Color", ColorRGBA.fromRGBA255(DRY_GREY, DRY_GREY, DRY_GREY, 255));
        Geometry floor = new Geometry("floor", new Box(new Vector3f(x - 5, -1, -5), new Vector3f(x + 5, 0, 5)));
        floor.setMaterial(grey);
        rootNode.attachChild(floor);
        return grey;
    }

    @Override
    public void simpleUpdate(float seconds) {
        if (++frames == 2) {
            weather.awaitShelter();
        } else if (frames == 5) {
            ByteBuffer pixels = BufferUtils.createByteBuffer(SIZE * SIZE * 4);
            renderer.readFrameBufferWithFormat(picture, pixels, Format.RGBA8);
            greys.complete(new int[] {medianOfColumn(pixels, SIZE / 4), medianOfColumn(pixels, SIZE * 3 / 4)});
        }
    }

    private static int medianOfColumn(ByteBuffer pixels, int x) {
        int[] column = new int[SIZE];
        Arrays.setAll(column, y -> Byte.toUnsignedInt(pixels.get((y * SIZE + x) * 4)));
        Arrays.sort(column);
        return column[SIZE / 2];
    }

    @Override
    public void handleError(String message, Throwable cause) {
        greys.completeExceptionally(cause);
    }
}
