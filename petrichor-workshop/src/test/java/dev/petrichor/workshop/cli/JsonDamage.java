package dev.petrichor.workshop.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.petrichor.fuzz.ByteDamage;
import dev.petrichor.fuzz.TextDamage;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Damage that leaves JSON well formed: values that are missing, extreme, of another type or from another place. */
final class JsonDamage {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    /** A value, with its key in an object or its index in a list. */
    private record Place(JsonNode owner, String key, JsonNode value) {}

    private final RandomGenerator random;
    private final ByteDamage numbers;
    private final TextDamage text;

    JsonDamage(RandomGenerator random) {
        this.random = random;
        numbers = new ByteDamage(random, ByteOrder.LITTLE_ENDIAN);
        text = new TextDamage(random);
    }

    void change(JsonNode root) {
        List<Place> places = new ArrayList<>();
        gather(root, places);
        Place place = text.oneOf(places);
        JsonNode value = random.nextInt(3) == 0 ? ofAnyType(places) : ofItsType(place, places);
        boolean remove = random.nextInt(8) == 0;
        if (place.owner() instanceof ArrayNode list) {
            int index = Integer.parseInt(place.key());
            if (remove) {
                list.remove(index);
            } else if (random.nextInt(6) == 0) {
                list.insert(index, value);
            } else {
                list.set(index, value);
            }
        } else if (remove) {
            ((ObjectNode) place.owner()).remove(place.key());
        } else {
            ((ObjectNode) place.owner()).set(place.key(), value);
        }
    }

    private JsonNode ofItsType(Place place, List<Place> places) {
        JsonNode old = place.value();
        if (old.isIntegralNumber() && random.nextInt(4) > 0) {
            // A near index is another item, which makes cycles and mismatched accessors.
            return NODES.numberNode(random.nextInt(3) > 0 ? old.asInt() + random.nextInt(-3, 4) : numbers.extremeInt());
        }
        if (old.isNumber()) {
            return NODES.numberNode(numbers.extremeReal());
        }
        if (old.isTextual() && random.nextBoolean()) {
            return NODES.textNode(text.any(old.asText()));
        }
        return text.oneOf(places.stream()
                        .filter(other -> other.value().getNodeType() == old.getNodeType())
                        .toList())
                .value()
                .deepCopy();
    }

    private JsonNode ofAnyType(List<Place> places) {
        return text.oneOf(List.of(
                NODES.nullNode(),
                NODES.booleanNode(random.nextBoolean()),
                NODES.textNode(text.any("1")),
                NODES.numberNode(Long.MAX_VALUE),
                NODES.arrayNode(),
                NODES.objectNode(),
                text.oneOf(places).value().<JsonNode>deepCopy()));
    }

    private static void gather(JsonNode owner, List<Place> places) {
        int first = places.size();
        owner.properties().forEach(field -> places.add(new Place(owner, field.getKey(), field.getValue())));
        for (int i = 0; owner.isArray() && i < owner.size(); i++) {
            places.add(new Place(owner, String.valueOf(i), owner.get(i)));
        }
        List.copyOf(places.subList(first, places.size())).forEach(place -> gather(place.value(), places));
    }
}
