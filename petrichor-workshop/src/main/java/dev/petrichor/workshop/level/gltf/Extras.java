package dev.petrichor.workshop.level.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.Map;

/** The custom properties that a modelling tool writes for a node, a mesh or a material. */
final class Extras {
    private static final String OURS = "petrichor.";

    private Extras() {}

    /** Returns those that are the weather's, as jME user data. */
    static Map<String, Object> of(JsonNode owner) {
        Map<String, Object> found = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> extra : owner.path("extras").properties()) {
            JsonNode value = extra.getValue();
            if (extra.getKey().startsWith(OURS) && value.isValueNode() && !value.isNull()) {
                found.put(extra.getKey(), value.isNumber() ? (Object) value.floatValue() : value.asText());
            }
        }
        return found;
    }
}
