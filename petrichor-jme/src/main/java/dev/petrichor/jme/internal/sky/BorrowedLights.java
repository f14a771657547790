package dev.petrichor.jme.internal.sky;

import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import dev.petrichor.sky.Daylight;
import dev.petrichor.sky.Rgb;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lights that the game has lent. They are changed only while a frame is drawn, so the game, or another sky, always
 * reads and writes its own values, and there is nothing to fight over.
 */
public final class BorrowedLights {
    private record Loan(Light light, ColorRGBA colour, Vector3f direction) {}

    private final List<Loan> loans = new ArrayList<>();
    private @Nullable Daylight takenFor;

    public void add(Light light) {
        remove(light);
        loans.add(new Loan(light, new ColorRGBA(), new Vector3f()));
    }

    public void remove(Light light) {
        giveBack();
        loans.removeIf(loan -> loan.light.equals(light));
    }

    /**
     * Changes the lights for one frame.
     *
     * @param byTheHour whether they follow the sun and the moon, or are only dimmed by {@code dimming}
     */
    public void take(Daylight daylight, boolean byTheHour, float dimming) {
        giveBack();
        takenFor = daylight;
        for (int i = 0; i < loans.size(); i++) {
            Loan loan = loans.get(i);
            ColorRGBA colour = loan.light.getColor();
            loan.colour.set(colour);
            Rgb factor = daylight.ambient();
            if (loan.light instanceof DirectionalLight sun) {
                loan.direction.set(sun.getDirection());
                factor = daylight.direct();
                if (byTheHour) {
                    sun.getDirection().set(-daylight.toLightX(), -daylight.toLightY(), -daylight.toLightZ());
                }
            }
            Rgb flash = daylight.flashLight();
            colour.r = colour.r * (byTheHour ? factor.red() : dimming) + flash.red();
            colour.g = colour.g * (byTheHour ? factor.green() : dimming) + flash.green();
            colour.b = colour.b * (byTheHour ? factor.blue() : dimming) + flash.blue();
        }
    }

    /** Returns whether a frame is being drawn, with the lights as another viewer sees them. */
    public boolean isTakenForAnother(Daylight daylight) {
        return takenFor != null && !takenFor.equals(daylight);
    }

    public void giveBack() {
        for (int i = 0; takenFor != null && i < loans.size(); i++) {
            Loan loan = loans.get(i);
            loan.light.getColor().set(loan.colour);
            if (loan.light instanceof DirectionalLight sun) {
                sun.getDirection().set(loan.direction);
            }
        }
        takenFor = null;
    }
}
