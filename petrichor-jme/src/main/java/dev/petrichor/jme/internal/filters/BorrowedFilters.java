package dev.petrichor.jme.internal.filters;

import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.Filter;
import com.jme3.post.SceneProcessor;
import com.jme3.shadow.DirectionalLightShadowFilter;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.water.WaterFilter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the engine's shadows and water follow the lent lights. As those are, they are changed only while a frame is drawn. */
public final class BorrowedFilters {
    private final List<Loan> loans = new ArrayList<>();
    private int taken;

    /** One shadow or water, and the game's own values for it. */
    private static final class Loan {
        final ColorRGBA dimmed = new ColorRGBA();
        final ColorRGBA greyedShallow = new ColorRGBA();
        final ColorRGBA greyedDeep = new ColorRGBA();

        @Nullable
        Object of;

        float intensity;

        @Nullable
        ColorRGBA colour;

        @Nullable
        ColorRGBA shallow;

        @Nullable
        ColorRGBA deep;

        @Nullable
        Vector3f direction;
    }

    private Loan lend(Object of) {
        if (taken == loans.size()) {
            loans.add(new Loan());
        }
        Loan loan = loans.get(taken++);
        loan.of = of;
        return loan;
    }

    /**
     * Leaves a share of the strength of the shadows that a sun casts. They are what keeps it out of a room, so indoors
     * they fade only by as much as the light has dimmed.
     *
     * @return the most that any has lost
     */
    public float fadeShadows(GameFilters games, DirectionalLight sun, float share, float indoors, float dimming) {
        float lost = 0;
        for (SceneProcessor each : games.processors()) {
            if (each instanceof DirectionalLightShadowRenderer shadows && sun.equals(shadows.getLight())) {
                float own = shadows.getShadowIntensity();
                lend(shadows).intensity = own;
                shadows.setShadowIntensity(faded(own, share, indoors, dimming));
                lost = Math.max(lost, own - shadows.getShadowIntensity());
            }
        }
        List<Filter> filters = games.filters();
        for (int i = 0; i < filters.size(); i++) {
            if (filters.get(i) instanceof DirectionalLightShadowFilter shadows
                    && shadows.isEnabled()
                    && sun.equals(shadows.getLight())) {
                float own = shadows.getShadowIntensity();
                lend(shadows).intensity = own;
                shadows.setShadowIntensity(faded(own, share, indoors, dimming));
                lost = Math.max(lost, own - shadows.getShadowIntensity());
            }
        }
        return lost;
    }

    private static float faded(float intensity, float share, float indoors, float dimming) {
        return Math.max(share * intensity, indoors * (1 - (1 - intensity) / dimming));
    }

    /** Multiplies the light on the water, and with a direction turns it too. Its blue is the sky's, and greys with the overcast. */
    public void lightWater(GameFilters games, ColorRGBA factor, @Nullable Vector3f direction, float overcast) {
        Filter water = games.water();
        if (water != null) {
            Water.take(water, lend(water), factor, direction, overcast);
        }
    }

    public void giveBack() {
        while (taken > 0) {
            Loan loan = loans.get(--taken);
            if (loan.of instanceof DirectionalLightShadowRenderer shadows) {
                shadows.setShadowIntensity(loan.intensity);
            } else if (loan.of instanceof DirectionalLightShadowFilter shadows) {
                shadows.setShadowIntensity(loan.intensity);
            } else {
                Water.giveBack(loan);
            }
            loan.of = null;
        }
    }

    /** All that names a class of jme3-effects, which a game need not have. */
    private static final class Water {
        static void take(Filter filter, Loan loan, ColorRGBA factor, @Nullable Vector3f direction, float overcast) {
            WaterFilter water = (WaterFilter) filter;
            // These are swapped and not written to: by default the colour is the engine's constant White.
            ColorRGBA own = water.getLightColor();
            loan.colour = own;
            loan.direction = water.getLightDirection();
            water.setLightColor(loan.dimmed.set(own.r * factor.r, own.g * factor.g, own.b * factor.b, own.a));
            if (direction != null) {
                water.setLightDirection(direction);
            }
            loan.shallow = water.getWaterColor();
            loan.deep = water.getDeepWaterColor();
            water.setWaterColor(greyed(water.getWaterColor(), overcast, loan.greyedShallow));
            water.setDeepWaterColor(greyed(water.getDeepWaterColor(), overcast, loan.greyedDeep));
        }

        private static ColorRGBA greyed(ColorRGBA own, float overcast, ColorRGBA out) {
            float grey = 0.21f * own.r + 0.72f * own.g + 0.07f * own.b;
            return out.set(grey, grey, grey, own.a).interpolateLocal(own, 1 - 0.75f * overcast);
        }

        static void giveBack(Loan loan) {
            if (loan.of instanceof WaterFilter water) {
                water.setLightColor(loan.colour);
                water.setWaterColor(loan.shallow);
                water.setDeepWaterColor(loan.deep);
                water.setLightDirection(loan.direction);
            }
        }
    }
}
