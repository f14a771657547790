package dev.petrichor.workshop.view;

import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.input.InputManager;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseButtonTrigger;
import com.jme3.math.Vector2f;
import com.jme3.renderer.Camera;
import dev.petrichor.workshop.samples.blocks.BlockWorld;

/** Breaks and builds at the middle of the window. */
final class BlockControls {
    static final String KEYS = "click or X  break     right click or C  place     Tab  next block\n";

    /** A button that comes up farther than this many pixels from where it went down was a drag, to look around. */
    private static final float CLICK_PIXELS = 4;

    private final BitmapText crosshair;
    private final Camera window;
    private final Vector2f pressedAt = new Vector2f();

    BlockControls(LevelApplication app, BlockWorld level, BitmapFont font) {
        InputManager input = app.getInputManager();
        Camera eye = app.getCamera();
        Runnable remove = () -> level.breakBlock(eye.getLocation(), eye.getDirection());
        Runnable build = () -> level.build(eye.getLocation(), eye.getDirection());
        CameraControls.onPress(input, "break", new KeyTrigger(KeyInput.KEY_X), remove);
        CameraControls.onPress(input, "place", new KeyTrigger(KeyInput.KEY_C), build);
        CameraControls.onPress(input, "place by mouse", new MouseButtonTrigger(MouseInput.BUTTON_RIGHT), build);
        CameraControls.onPress(input, "next block", new KeyTrigger(KeyInput.KEY_TAB), level::chooseNext);
        CameraControls.listen(input, "click", new MouseButtonTrigger(MouseInput.BUTTON_LEFT), (ActionListener)
                (name, down, seconds) -> {
                    if (down) {
                        pressedAt.set(input.getCursorPosition());
                    } else if (pressedAt.distance(input.getCursorPosition()) <= CLICK_PIXELS) {
                        remove.run();
                    }
                });
        window = app.getGuiViewPort().getCamera();
        crosshair = new BitmapText(font);
        crosshair.setText("+");
        app.getGuiNode().attachChild(crosshair);
    }

    /** Keeps the crosshair in the middle of a window that may have been resized. */
    void update() {
        crosshair.setLocalTranslation(
                (window.getWidth() - crosshair.getLineWidth()) / 2,
                (window.getHeight() + crosshair.getLineHeight()) / 2,
                0);
    }
}
