package dev.petrichor.workshop.stage;

import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.input.InputManager;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseButtonTrigger;
import com.jme3.input.controls.Trigger;
import com.jme3.math.Vector2f;
import com.jme3.renderer.Camera;
import dev.petrichor.workshop.level.LiveLevel;

/** Breaks and builds at the middle of the window. */
final class Hands {
    static final String KEYS = "click or X  break     right click or C  place     Tab  next block\n";

    /** A button that comes up farther than this many pixels from where it went down was a drag, to look around. */
    private static final float CLICK_PIXELS = 4;

    private final BitmapText sight;
    private final Camera window;
    private final Vector2f pressedAt = new Vector2f();

    Hands(Stage stage, LiveLevel level, BitmapFont font) {
        InputManager input = stage.getInputManager();
        Camera eye = stage.getCamera();
        Runnable strike = () -> level.strike(eye.getLocation(), eye.getDirection());
        Runnable build = () -> level.build(eye.getLocation(), eye.getDirection());
        onPress(input, "break", new KeyTrigger(KeyInput.KEY_X), strike);
        onPress(input, "place", new KeyTrigger(KeyInput.KEY_C), build);
        onPress(input, "place by mouse", new MouseButtonTrigger(MouseInput.BUTTON_RIGHT), build);
        onPress(input, "next block", new KeyTrigger(KeyInput.KEY_TAB), level::chooseNext);
        Controls.listen(input, "click", new MouseButtonTrigger(MouseInput.BUTTON_LEFT), (ActionListener)
                (name, down, seconds) -> {
                    if (down) {
                        pressedAt.set(input.getCursorPosition());
                    } else if (pressedAt.distance(input.getCursorPosition()) <= CLICK_PIXELS) {
                        strike.run();
                    }
                });
        window = stage.getGuiViewPort().getCamera();
        sight = new BitmapText(font);
        sight.setText("+");
        stage.getGuiNode().attachChild(sight);
    }

    private static void onPress(InputManager input, String name, Trigger trigger, Runnable action) {
        Controls.listen(input, name, trigger, (ActionListener) (mapping, down, seconds) -> {
            if (down) {
                action.run();
            }
        });
    }

    /** Keeps the sight in the middle of a window that may have been resized. */
    void update() {
        sight.setLocalTranslation(
                (window.getWidth() - sight.getLineWidth()) / 2, (window.getHeight() + sight.getLineHeight()) / 2, 0);
    }
}
