continuous { cannot = "be_targeted" }
