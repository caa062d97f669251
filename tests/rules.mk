$(BUILD)/bench/profile: $(BUILD)/release/tests/bench/profile.o $(release.objects)
	$(call step,LINK) $(release.cc) $^ $(SIMAVR_LIBS) -o $@
