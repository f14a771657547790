package dev.petrichor.jme.internal.scene;

import com.jme3.material.Material;
import com.jme3.material.TechniqueDef;
import com.jme3.math.FastMath;
import com.jme3.system.JmeVersion;
import java.util.List;

/**
 * What the colours of a scene's lights mean. From 3.10 on the engine's PBR divides them by pi, and dims a lamp by the
 * square of the distance, while its Phong does neither. A game sets its lights for most of its materials, so these are
 * counted.
 */
final class LightingModel {
    private static final boolean HAS_PHYSICAL_PBR = !JmeVersion.VERSION_NUMBER.matches("3\\.\\d(\\..*)?");
    // The other kind must lead by this factor, so that the rain does not flicker in a scene that has as many of each.
    private static final float LEAD = 1.5f;

    private int pbr;
    private int others;
    private boolean decided;
    private boolean physical;

    void beginRound() {
        pbr = 0;
        others = 0;
    }

    void meet(Material material) {
        List<TechniqueDef> techniques = HAS_PHYSICAL_PBR
                ? material.getMaterialDef().getTechniqueDefs(TechniqueDef.DEFAULT_TECHNIQUE_NAME)
                : null;
        if (techniques != null && !techniques.isEmpty()) {
            TechniqueDef.LightMode mode = techniques.get(0).getLightMode();
            if (mode == TechniqueDef.LightMode.SinglePassAndImageBased) {
                pbr++;
            } else if (mode != TechniqueDef.LightMode.Disable) {
                others++;
            }
        }
    }

    void endRound() {
        if (pbr + others > 0) {
            physical = !decided ? pbr >= others : physical ? others <= LEAD * pbr : pbr > LEAD * others;
            decided = true;
        }
    }

    boolean hasInverseSquare() {
        return physical;
    }

    /** Returns the colour that a sun needs to make a white surface white. */
    float white() {
        return physical ? FastMath.PI : 1;
    }
}
