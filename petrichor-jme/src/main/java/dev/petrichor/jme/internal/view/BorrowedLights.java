package dev.petrichor.jme.internal.view;

import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import dev.petrichor.jme.internal.filters.BorrowedFilters;
import dev.petrichor.jme.internal.filters.GameFilters;
import dev.petrichor.sky.Daylight;
import dev.petrichor.sky.Rgb;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lights that the game has lent. They are changed only while a frame is drawn, so the game, or another sky, always
 * reads and writes its own values, and there is nothing to fight over.
 */
public final class BorrowedLights {
    // Weathers that are lent the same light take it in turn, and each must start from the game's own values.
    private static final ThreadLocal<List<Loan>> IN_EFFECT = ThreadLocal.withInitial(ArrayList::new);

    private static final class Loan {
        final WeakReference<Light> light;
        final ColorRGBA colour = new ColorRGBA();
        final Vector3f direction = new Vector3f();

        /** The light, while it is changed. */
        @Nullable
        Light taken;

        Loan(Light light) {
            this.light = new WeakReference<>(light);
        }

        void take(Light alive) {
            List<Loan> inEffect = IN_EFFECT.get();
            for (int i = inEffect.size() - 1; i >= 0; i--) {
                if (alive.equals(inEffect.get(i).taken)) {
                    inEffect.get(i).giveBack();
                }
            }
            inEffect.add(this);
            taken = alive;
            colour.set(alive.getColor());
            if (alive instanceof DirectionalLight sun) {
                direction.set(sun.getDirection());
            }
        }

        void giveBack() {
            if (taken != null) {
                taken.getColor().set(colour);
                if (taken instanceof DirectionalLight sun) {
                    sun.getDirection().set(direction);
                }
                taken = null;
                IN_EFFECT.get().remove(this);
            }
        }
    }

    private final List<Loan> loans = new ArrayList<>();
    private final BorrowedFilters filters = new BorrowedFilters();
    private final ColorRGBA onWater = new ColorRGBA();
    private @Nullable Daylight takenFor;
    private float white = 1;

    /** Takes the colour that a sun needs to make a white surface white, which a flash is measured by. */
    void setWhite(float value) {
        white = value;
    }

    public void add(Light light) {
        remove(light);
        loans.add(new Loan(light));
    }

    public void remove(Light light) {
        giveBack();
        loans.removeIf(loan -> loan.light.refersTo(light) || loan.light.refersTo(null));
    }

    /**
     * Changes the lights for one frame.
     *
     * @param byTheHour whether they follow the sun and the moon, or are only dimmed by {@code dimming}
     * @param flashing false while they light a room that the viewer is in
     */
    public void take(Daylight daylight, boolean byTheHour, float dimming, boolean flashing) {
        giveBack();
        takenFor = daylight;
        for (int i = loans.size() - 1; i >= 0; i--) {
            Light light = loans.get(i).light.get();
            if (light == null) {
                loans.remove(i);
                continue;
            }
            loans.get(i).take(light);
            ColorRGBA colour = light.getColor();
            Rgb factor = daylight.ambient();
            float ofFlash = flashing ? 1 : 0;
            if (light instanceof DirectionalLight sun) {
                factor = daylight.direct();
                ofFlash *= white;
                if (byTheHour) {
                    sun.getDirection().set(-daylight.toLightX(), -daylight.toLightY(), -daylight.toLightZ());
                }
            }
            Rgb flash = daylight.flashLight();
            colour.r = colour.r * (byTheHour ? factor.red() : dimming) + ofFlash * flash.red();
            colour.g = colour.g * (byTheHour ? factor.green() : dimming) + ofFlash * flash.green();
            colour.b = colour.b * (byTheHour ? factor.blue() : dimming) + ofFlash * flash.blue();
        }
    }

    /**
     * Makes a viewport's shadows and water follow the lights that have just been taken, with the same arguments.
     *
     * @param indoors how far the shadows must keep the sun out of a room
     * @return the strength that the shadows have lost
     */
    public float takeFilters(GameFilters games, Daylight daylight, boolean byTheHour, float dimming, float indoors) {
        float lost = 0;
        Vector3f direction = null;
        for (int i = 0; i < loans.size(); i++) {
            if (loans.get(i).taken instanceof DirectionalLight sun) {
                direction = byTheHour ? sun.getDirection() : null;
                if (daylight.overcast() > 0) {
                    lost = Math.max(lost, filters.fadeShadows(games, sun, 1 - daylight.overcast(), indoors, dimming));
                }
            }
        }
        if (!loans.isEmpty()) {
            // The filter's one light also colours the water's body, which is not black between sunset and moonrise.
            Rgb hour = daylight.ambient();
            onWater.set(dimming, dimming, dimming, 1);
            if (byTheHour) {
                onWater.set(hour.red(), hour.green(), hour.blue(), 1);
            }
            filters.lightWater(games, onWater, direction, daylight.overcast());
        }
        return lost;
    }

    boolean isEmpty() {
        return loans.isEmpty();
    }

    /** Returns whether a frame is being drawn, with the lights as another viewer sees them. */
    public boolean isTakenForAnother(Daylight daylight) {
        boolean lost = false;
        for (int i = 0; i < loans.size(); i++) {
            lost |= loans.get(i).taken == null;
        }
        return takenFor != null && (lost || !takenFor.equals(daylight));
    }

    public void giveBack() {
        for (int i = 0; i < loans.size(); i++) {
            loans.get(i).giveBack();
        }
        filters.giveBack();
        takenFor = null;
    }
}
